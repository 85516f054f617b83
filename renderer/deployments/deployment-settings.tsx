export const DeploymentSettings = () => null;
