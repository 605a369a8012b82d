export default function moneyRoutes(): void {}
