import { useLayoutEffect, useState } from 'react';

/** False until the fonts that this content asks for have loaded. Measuring before then would measure other letters. */
export function useFontsLoaded(): boolean {
  const [isLoaded, setLoaded] = useState(false);
  useLayoutEffect(() => {
    // Forces the layout that asks for them.
    document.body.getBoundingClientRect();
    void document.fonts.ready.then(() => setLoaded(true));
  }, []);
  return isLoaded;
}
