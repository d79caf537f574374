/** Names the build. The service sets it in a line before the service worker's own. */
declare const RELEASE: string;
