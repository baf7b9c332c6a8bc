// Added to the page by `serve` alone: reloads it after a build, or shows why the build failed.
/* global served */

let events = null;
let notice = null;

function showBuildError(text) {
  if (!notice) {
    notice = document.body.appendChild(document.createElement("pre"));
    notice.id = "build-error";
    notice.setAttribute("role", "alert");
    notice.style.cssText = `position: fixed; inset: 0; z-index: 2147483647; margin: 0;
      padding: 6vmin; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere;
      border-top: 6px solid #ff7080; background: #15171c; color: #f2f3f5;
      font: 16px/1.6 ui-monospace, Menlo, Consolas, monospace;
      -webkit-user-select: text; user-select: text`;
  }
  notice.textContent = `The build failed.\n\n${text}\n\nSave a fix, and this page reloads.`;
  document.documentElement.dataset.state = "error";
  const status = document.getElementById("status");
  if (status) status.textContent = "The build failed.";
}

// A browser allows six connections to a host, so hidden tabs give theirs up.
function listenWhileVisible() {
  if (events) events.close();
  if (document.hidden) return;
  events = new EventSource(served.events);
  events.onmessage = ({ data }) => {
    const { build, error } = JSON.parse(data);
    if (error) {
      showBuildError(error);
    } else if (build !== served.build) {
      events.close();
      location.reload();
    }
  };
}

document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();
