export const ReplayRoute = () => null;
