import './styles/fonts.css';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** Returns once the page has been rendered. */
export function mount(page: ReactNode): void {
  const container = document.getElementById('root');
  if (!container) throw new Error('The page has no root element.');
  const root = createRoot(container);
  flushSync(() => root.render(page));
}
