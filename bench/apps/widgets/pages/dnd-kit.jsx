import { closestCenter, DndContext, KeyboardSensor, PointerSensor, useSensor, useSensors } from "@dnd-kit/core";
import { arrayMove, SortableContext, sortableKeyboardCoordinates, useSortable, verticalListSortingStrategy } from "@dnd-kit/sortable";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { $, save } from "./shared.js";

function Stop({ name }) {
  const { attributes, listeners, setNodeRef, transform, transition } = useSortable({ id: name });
  const style = { padding: 12, border: "1px solid", transition, transform: transform ? `translateY(${transform.y}px)` : undefined };
  return (
    <div ref={setNodeRef} style={style} {...attributes} {...listeners}>
      {name}
    </div>
  );
}

function Route() {
  const [stops, setStops] = useState(["Oban", "Coll", "Tiree", "Barra"]);
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 5 } }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  function drop({ active, over }) {
    const moved = over ? arrayMove(stops, stops.indexOf(active.id), stops.indexOf(over.id)) : stops;
    setStops(moved);
    save(moved.join(", "));
  }
  return (
    <DndContext sensors={sensors} collisionDetection={closestCenter} onDragEnd={drop}>
      <SortableContext items={stops} strategy={verticalListSortingStrategy}>
        {stops.map((name) => (
          <Stop key={name} name={name} />
        ))}
      </SortableContext>
    </DndContext>
  );
}
createRoot($("root")).render(<Route />);
