export const HEAP_FLAGS: string[]
export const HEAP_SETTINGS: Record<string, string>
