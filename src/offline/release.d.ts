/** What scripts/lib/offline.js tells the service worker: each address, with the hash of its file. */
declare const RELEASE: { id: string; files: Record<string, string> };
