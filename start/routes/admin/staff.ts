export default function staffRoutes(): void {}
