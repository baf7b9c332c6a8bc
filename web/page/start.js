// Checks the browser, hands the files to the runtime, and passes its news to the screen.
/* global game, offerKeys, openFiles, release, signs, startRuntime, terminal, view */

function checkBrowser() {
  // A module whose one function takes a v128, which only a browser with SIMD accepts.
  const probe = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);
  const hasSimd = window.WebAssembly && WebAssembly.validate(probe);
  if (hasSimd && window.DecompressionStream) return;
  const sentence = "This browser cannot run the game. Update it, or try another.";
  const details =
    `Missing: ${hasSimd ? "DecompressionStream" : "WebAssembly SIMD"}.\n` +
    "Chrome 115, Firefox 113, Safari 16.4 and later versions have it.";
  throw Object.assign(new Error(sentence), { details });
}

function runScript(bytes) {
  const script = document.createElement("script");
  script.textContent = new TextDecoder().decode(bytes);
  document.head.append(script);
}

// On itch.io, all games have one origin and many have one title. The page around a game is on its
// author's own origin, which tells them apart.
function savesId() {
  const referrer = parent !== window && document.referrer && new URL(document.referrer).origin;
  const around = location.ancestorOrigins?.[0] ?? referrer;
  return around && around !== location.origin ? `${release.app} ${around}` : release.app;
}

async function start() {
  checkBrowser();
  if (game.keys) offerKeys(game.keys);
  const { files, late, whole, keepOffline } = openFiles(view.showProgress);
  const { script, ...parts } = files;
  await Promise.race([script, whole]);
  runScript(await script);
  startRuntime({
    canvas: view.canvas,
    box: view.box,
    adaptsToSize: game.adaptsToSize,
    id: savesId(),
    files: parts,
    checked: whole, // Each part is unpacked as it arrives, but no Python runs until all are good.
    late,
    onResize: view.resize,
    onTitle: view.retitle,
    onWaiting: signs.showWait,
    onNotice: signs.showNotice,
    onBlockedLink: signs.showLink,
    onPrint: terminal.print,
    onAsk: terminal.ask,
    onPicture: terminal.giveWay,
    onFirstFrame: view.showGame,
    onDownloaded: keepOffline,
    onError({ message, traceback }) {
      // A bad download explains the runtime's failure better than the runtime can.
      whole.then(() => view.showError(message, traceback)).catch(() => {});
    },
    onExit(code) {
      if (code) view.showError(`The game stopped with exit code ${code}.`);
      else if (view.isLoading()) view.showError("The game ended before it drew anything.");
      else view.showEnd();
    },
  });
  await whole;
}

start().catch((error) => view.showError(error.message, error.details));
