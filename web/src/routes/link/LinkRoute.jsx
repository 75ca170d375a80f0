export const LinkRoute = () => null;
