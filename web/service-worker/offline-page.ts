/** Where the web app stores the page that the service worker shows without a connection. */
export const OFFLINE_PAGE = { cache: "offline", path: "/offline" };
