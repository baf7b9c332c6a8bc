// Keeps the console and uncaught errors for a driver that cannot report them.
const reports = (window.harnessReports = []);
const report = (kind, text) => reports.push([kind, String(text)]);

for (const level of ["debug", "log", "info", "warn", "error"]) {
  console[level] = (...parts) => report(level, parts.map(String).join(" "));
}
addEventListener("error", (event) => report("error", event.message));
addEventListener("unhandledrejection", (event) => report("error", event.reason));

// A frame hands its reports up, where they are read whichever document has been entered.
addEventListener("message", (event) => {
  if (event.data?.harnessReports) {
    event.stopImmediatePropagation();
    reports.push(...event.data.harnessReports);
  }
});
if (window !== top) {
  setInterval(() => {
    if (reports.length) top.postMessage({ harnessReports: reports.splice(0) }, "*");
  }, 50);
}
