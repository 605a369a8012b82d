export default function accountsRoutes(): void {}
