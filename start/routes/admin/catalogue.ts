export default function catalogueRoutes(): void {}
