export default function contentRoutes(): void {}
