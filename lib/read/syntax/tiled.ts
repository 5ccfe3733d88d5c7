// A map of the Tiled editor, as JSON (.tmj) or XML (.tmx), to the tiles of its one visible layer.

import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { LIMITS } from "../../limits.ts";
import { fault } from "../faults.ts";
import { inflated } from "./gzip.ts";

/** What is read of Tiled's JSON format. The XML format is brought to the same shape. */
export interface TiledMap extends Group {
  orientation?: string;
  infinite?: boolean;
}

interface Group {
  layers?: Layer[];
  /** A list since Tiled 1.2, and an object before. */
  properties?: { name: string; value: unknown }[] | Record<string, unknown>;
}

interface Layer extends Group {
  type?: string;
  name?: string;
  visible?: boolean;
  width?: number;
  height?: number;
  data?: unknown[] | string;
  compression?: string;
}

type Path = (string | number)[];

export interface TileLayer {
  width: number;
  /** In reading order, each tile's number. An empty cell is `null`. */
  tiles: (number | null)[];
  /** The custom properties of the map and of the layer. */
  properties: Record<string, unknown>;
  /** The keys that lead to the layer's data. */
  path: Path;
}

/** The four highest bits say how a tile is flipped and turned. */
const TILE_BITS = 0x0fff_ffff;
const BYTES_A_TILE = 4;

export const isXml = (text: string): boolean =>
  /^\s*<\?xml\b/.test(text) || (/^\s*<[a-z!][^<>]*>\s*</i.test(text) && text.trimEnd().endsWith(">"));

export function isTiledMap(value: Record<string, unknown>): value is Record<string, unknown> & TiledMap {
  return Array.isArray(value.layers) && (value.type === "map" || "tilewidth" in value || "tilesets" in value);
}

export function tileLayerOf(map: TiledMap): TileLayer {
  if (map.infinite) throw fault("tiledSetting", { text: "infinite" });
  if (map.orientation === "hexagonal" || map.orientation === "staggered") {
    throw fault("tiledSetting", { text: map.orientation });
  }
  const found = visibleTileLayers(map, []);
  if (found.length === 0) throw fault("noTileLayer");
  if (found.length > 1)
    throw fault("twoTileLayers", { names: found.slice(0, 2).map(({ layer }) => String(layer.name)) });
  const [{ layer, path }] = found;
  const { width = 0, height = 0 } = layer;
  if (width > LIMITS.side || height > LIMITS.side) throw fault(width > LIMITS.side ? "manyColumns" : "manyRows");
  const numbers = numbersOf(layer, width * height);
  if (!(width > 0) || numbers.length !== width * height || !numbers.every(Number.isInteger))
    throw fault("badTileLayer");
  const tiles = numbers.map((number) => Number(number) & TILE_BITS || null);
  return { width, tiles, properties: { ...propertiesOf(map), ...propertiesOf(layer) }, path: [...path, "data"] };
}

function visibleTileLayers({ layers }: Group, path: Path): { layer: Layer; path: Path }[] {
  return (Array.isArray(layers) ? layers : []).flatMap((layer, i) => {
    const own = [...path, "layers", i];
    if (!layer || layer.visible === false) return [];
    return layer.type === "tilelayer" ? { layer, path: own } : visibleTileLayers(layer, own);
  });
}

function numbersOf({ data, compression }: Layer, tiles: number): unknown[] {
  if (typeof data !== "string") return Array.isArray(data) ? data : [];
  if (compression && compression !== "zlib" && compression !== "gzip") {
    throw fault("tiledSetting", { text: String(compression) });
  }
  try {
    const stored = Uint8Array.from(atob(data.trim()), (char) => char.charCodeAt(0));
    const bytes = (compression ? inflated(stored, BYTES_A_TILE * tiles) : stored) ?? new Uint8Array();
    const view = new DataView(bytes.buffer);
    return Array.from({ length: bytes.length / BYTES_A_TILE }, (_, i) => view.getUint32(BYTES_A_TILE * i, true));
  } catch {
    throw fault("badTileLayer");
  }
}

function propertiesOf({ properties }: Group): Record<string, unknown> {
  return Array.isArray(properties)
    ? Object.fromEntries(properties.map((each) => [each?.name, each?.value]))
    : { ...properties };
}

export function mapInXml(text: string): TiledMap {
  const root = rootOf(text);
  if (root?.name !== "map" || !root.attributes.tilewidth) throw fault("otherXml");
  return { ...groupOf(root), orientation: root.attributes.orientation, infinite: root.attributes.infinite === "1" };
}

function rootOf(text: string): XmlElement | null {
  if (!text.includes("<map")) return null;
  try {
    return parseXml(text.trim()).root;
  } catch {
    throw fault("badXml");
  }
}

const childrenOf = (parent: XmlElement | undefined, ...names: string[]): XmlElement[] =>
  (parent?.children ?? []).filter((child) => child instanceof XmlElement).filter(({ name }) => names.includes(name));

function groupOf(element: XmlElement): Group {
  const properties = childrenOf(childrenOf(element, "properties")[0], "property");
  return {
    layers: childrenOf(element, "layer", "group").map(layerOf),
    properties: properties.map(({ attributes: { name, value } }) => ({ name, value })),
  };
}

function layerOf(element: XmlElement): Layer {
  const { name, visible, width, height } = element.attributes;
  const [data] = childrenOf(element, "data");
  return {
    ...groupOf(element),
    type: element.name === "layer" ? "tilelayer" : "group",
    name,
    visible: visible !== "0",
    width: Number(width),
    height: Number(height),
    data: data && dataOf(data),
    compression: data?.attributes.compression,
  };
}

function dataOf(data: XmlElement): number[] | string {
  if (data.attributes.encoding === "base64") return data.text;
  if (data.attributes.encoding === "csv") return data.text.split(",").map((tile) => Number.parseInt(tile, 10));
  return childrenOf(data, "tile").map(({ attributes }) => Number(attributes.gid ?? 0));
}
