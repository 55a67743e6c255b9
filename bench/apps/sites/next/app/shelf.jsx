"use client";
import { useEffect, useState } from "react";

// Lives in the layout: its count outlasts a client navigation, but not a page load.
export function Shelf() {
  const [count, setCount] = useState(null);
  useEffect(() => setCount(0), []);
  if (count === null) return <p>Connecting</p>;
  return (
    <p>
      Bookmarks: {count} <button onClick={() => setCount(count + 1)}>Add a bookmark</button>
    </p>
  );
}
