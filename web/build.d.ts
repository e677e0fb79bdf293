/** packaging/build-web writes this module. The id changes with any of the files. */
export const BUILD: { id: string; program: string; programBytes: number; files: string[] };
