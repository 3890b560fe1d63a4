/** Vite turns such an import into a data: URL. */
declare module '*.png?inline' {
  const dataUrl: string;
  export default dataUrl;
}
