import { app, BrowserWindow } from 'electron';

// The baseline: all that Electron costs with nothing of ours in it.
app.setPath('userData', process.env.HEXMARCH_USER_DATA);
app.whenReady().then(() => {
  new BrowserWindow({ width: 1366, height: 768 }).loadURL('data:text/html,<p>Empty</p>');
});
