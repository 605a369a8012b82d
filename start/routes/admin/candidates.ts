export default function candidatesRoutes(): void {}
