import { useVirtualizer } from "@tanstack/react-virtual";
import { useRef } from "react";
import { createRoot } from "react-dom/client";
import { $, parcels, save } from "./shared.js";

function Parcels() {
  const box = useRef(null);
  const list = useVirtualizer({ count: parcels.length, getScrollElement: () => box.current, estimateSize: () => 35 });
  return (
    <div ref={box} style={{ height: 400, overflow: "auto" }}>
      <div style={{ height: list.getTotalSize(), position: "relative" }}>
        {list.getVirtualItems().map(({ index, size, start }) => (
          <div key={index} style={{ position: "absolute", top: 0, width: "100%", height: size, transform: `translateY(${start}px)` }}>
            {parcels[index].code} for {parcels[index].port}{" "}
            <button onClick={() => save(`held ${parcels[index].code}`)}>Hold {index + 1}</button>
          </div>
        ))}
      </div>
    </div>
  );
}
createRoot($("root")).render(<Parcels />);
