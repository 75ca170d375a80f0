import { useEffect, useState } from "preact/hooks";

/** Whether the browser knows that it has no network. */
export function useOffline() {
  const [online, setOnline] = useState(navigator.onLine);
  useEffect(() => {
    const update = () => setOnline(navigator.onLine);
    const events = ["online", "offline"];
    update();
    for (const event of events) addEventListener(event, update);
    return () => {
      for (const event of events) removeEventListener(event, update);
    };
  }, []);
  return !online;
}
