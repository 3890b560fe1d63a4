/** The published types would bring all of Node's globals into the engine, so the little that it uses is declared here. */
declare module 'papaparse/papaparse.min.js' {
  interface Step {
    data: string[];
    errors: { code: string }[];
  }
  interface Options {
    delimiter: string;
    newline: string;
    quoteChar: string;
    step(result: Step): void;
  }
  const Papa: {
    parse(text: string, options: Options): void;
    parse(text: string, options: Pick<Options, 'delimiter' | 'quoteChar'>): { data: string[][] };
    unparse(rows: string[][], options: { quotes(cell: string): boolean }): string;
  };
  export default Papa;
}
