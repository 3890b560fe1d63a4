import { join } from 'node:path';

/** The command line and the Electron that prints for it exchange files in the temporary folder that this names. */
export const PRINT_FOLDER_VARIABLE = 'HEXMARCH_PRINT_FOLDER';

export function handoverFiles(folder: string) {
  return {
    campaign: join(folder, 'campaign.json'),
    /** Where the campaign is kept, and so its pictures. */
    campaignPath: join(folder, 'campaign-path.txt'),
    request: join(folder, 'request.json'),
    userData: join(folder, 'user-data'),
    pdf: join(folder, 'sheet.pdf'),
    problem: join(folder, 'problem.txt'),
  };
}
