import type { Popit } from "../../../shared/rules/popit/types.ts";
import type { ThumbnailProps } from "../kind.ts";
import { ROW_COLOURS } from "./row-colours.ts";

export default function PopitThumbnail({ position: { upi } }: ThumbnailProps<Popit>) {
  const side = ROW_COLOURS.length;
  return (
    <>
      {ROW_COLOURS.map((colour, row) => (
        <rect y={row * 10} width="60" height="11" fill={colour} />
      ))}
      {Array.from(upi, (bubble, index) => (
        <circle
          cx={6.25 + (index % side) * 9.5}
          cy={5 + Math.floor(index / side) * 10}
          r={bubble === "1" ? 2.8 : 3.6}
          fill={bubble === "1" ? "#0004" : "#fff9"}
        />
      ))}
    </>
  );
}
