export const chooseFilesToImport = () => undefined;

export const ImportHost = () => null;
