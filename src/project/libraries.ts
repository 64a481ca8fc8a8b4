/** Gives the text of a file in the deployment's folder `libraries/`, or nothing if it is not to be had. */
export type ReadLibrary = (name: string) => Promise<string | undefined>;
