declare module 'virtual:touchstone/marks' {
  const marks: Record<string, import('#src/claims/schema.ts').Mark>;
  export default marks;
}
