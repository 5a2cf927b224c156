// The most that may be downloaded, in gzipped bytes.

/** A post with Life figures. */
export const POST_BUDGET = 400_000;
/** The whole app, with both games. */
export const APP_BUDGET = 650_000;
/** The app is over its budget, and this keeps it from growing unnoticed. */
export const APP_CEILING = 805_000;
