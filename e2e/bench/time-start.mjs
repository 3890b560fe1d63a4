import { pathToFileURL } from 'node:url';
import { app } from 'electron';

// Runs an app with no debugger to slow it, and prints the time of the first frame that has the awaited element.
const { BENCH_ENTRY, BENCH_SELECTOR } = process.env;

function timeOfFrameWith(selector) {
  return new Promise((resolve) => {
    const look = () => {
      if (document.querySelector(selector)) setTimeout(() => resolve(Date.now()));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

app.once('web-contents-created', (_event, contents) => {
  contents.once('dom-ready', async () => {
    const time = await contents.mainFrame.executeJavaScript(`(${timeOfFrameWith})(${JSON.stringify(BENCH_SELECTOR)})`);
    process.stdout.write(`Drawn at ${time}\n`, () => app.quit());
  });
});

await import(pathToFileURL(BENCH_ENTRY).href);
