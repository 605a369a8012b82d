export default function ledgerRoutes(): void {}
