export const SignInStatus = () => null;
