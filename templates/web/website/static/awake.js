// A browser stops a service worker that has been idle for half a minute, and starting Python again takes seconds.

const EVERY = 15_000; // milliseconds

setInterval(() => document.hidden || navigator.serviceWorker?.controller?.postMessage("stay"), EVERY);
