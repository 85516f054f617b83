export const ConnectDialog = () => null;
