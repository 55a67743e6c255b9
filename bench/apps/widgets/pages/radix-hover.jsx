import { ContextMenu, HoverCard, NavigationMenu, Slider, Tooltip } from "radix-ui";
import { createRoot } from "react-dom/client";
import { $, save } from "./shared.js";

const panel = { background: "white", border: "1px solid", padding: 8 };

createRoot($("root")).render(
  <Tooltip.Provider>
    <NavigationMenu.Root>
      <NavigationMenu.List>
        <NavigationMenu.Item>
          <NavigationMenu.Trigger>Reports</NavigationMenu.Trigger>
          <NavigationMenu.Content style={panel}>
            <NavigationMenu.Link href="#fuel" onSelect={() => save("fuel report")}>
              Fuel used
            </NavigationMenu.Link>
          </NavigationMenu.Content>
        </NavigationMenu.Item>
      </NavigationMenu.List>
    </NavigationMenu.Root>
    <p>
      <Tooltip.Root>
        <Tooltip.Trigger>Harbour dues</Tooltip.Trigger>
        <Tooltip.Portal>
          <Tooltip.Content style={panel}>Two pounds a metre</Tooltip.Content>
        </Tooltip.Portal>
      </Tooltip.Root>
    </p>
    <p>
      <HoverCard.Root>
        <HoverCard.Trigger>Morag Bain</HoverCard.Trigger>
        <HoverCard.Portal>
          <HoverCard.Content style={panel}>
            Master since 2019 <button onClick={() => save("paged the master")}>Page her</button>
          </HoverCard.Content>
        </HoverCard.Portal>
      </HoverCard.Root>
    </p>
    <ContextMenu.Root>
      <ContextMenu.Trigger>manifest.csv</ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content style={panel}>
          <ContextMenu.Item onSelect={() => save("archived the manifest")}>Archive</ContextMenu.Item>
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
    <Slider.Root
      defaultValue={[12]}
      max={30}
      onValueCommit={([knots]) => save(`${knots} knots`)}
      style={{ position: "relative", display: "flex", width: 300, height: 20, marginTop: 20 }}
    >
      <Slider.Track style={{ flexGrow: 1, background: "silver" }} />
      <Slider.Thumb aria-label="Speed" style={{ display: "block", width: 20, height: 20, background: "black" }} />
    </Slider.Root>
  </Tooltip.Provider>,
);
