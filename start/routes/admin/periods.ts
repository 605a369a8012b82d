export default function periodsRoutes(): void {}
