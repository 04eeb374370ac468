import { LeastcostError } from "../../errors.js";
import { damaged } from "../bytes.js";
import { checkInside } from "../cursor.js";
import { Unsupported } from "../stored.js";
import { COMPRESSION, compressionOf } from "./compression.js";
import type { Directory } from "./directory.js";
import { type Image, rowSizeOf, rowsIn } from "./layout.js";
import { sampleTypeOf } from "./samples.js";
import { TAG } from "./tags.js";

const MAX_BLOCK_BYTES = 2 ** 30;
/** Raw strips larger than this are read a row at a time. */
const LARGE_STRIP = 2 ** 20;

/** The place and size of every block, each checked to lie inside the file. */
export function blocksOf(directory: Directory): { offsets: Float64Array; sizes: Float64Array } {
  const offsets = directory.numbers(TAG.tileOffsets) ?? directory.numbers(TAG.stripOffsets);
  const sizes = directory.numbers(TAG.tileSizes) ?? directory.numbers(TAG.stripSizes);
  if (!offsets || offsets.length !== sizes?.length) throw damaged(directory.source.name, "it does not list its blocks");
  for (let i = 0; i < sizes.length; i++) if (sizes[i] !== 0) checkInside(directory.source, offsets[i], sizes[i]);
  return { offsets, sizes };
}

/** Describes a band, counted from 0, and checks that the file holds all of it. */
export function imageOf(directory: Directory, band: number, fill = 0): Image {
  const { name } = directory.source;
  const count = (tag: keyof typeof TAG, otherwise?: number) => {
    const value = directory.number(TAG[tag]) ?? otherwise;
    if (value === undefined || !Number.isInteger(value) || value < 1)
      throw damaged(name, `its ${tag} is ${value ?? "missing"}`);
    return value;
  };
  const [width, height, bands] = [count("width"), count("height"), count("samplesPerPixel", 1)];
  const compression = count("compression", COMPRESSION.none);
  const { takesPredictor } = compressionOf(compression, name);
  refuseRareLayouts(directory);

  const isTiled = directory.number(TAG.tileWidth) !== undefined;
  const blockWidth = isTiled ? count("tileWidth") : width;
  const blockHeight = isTiled ? count("tileHeight") : Math.min(height, count("rowsPerStrip", height));
  const blocks = Math.ceil(width / blockWidth) * Math.ceil(height / blockHeight);
  const planes = count("planarConfiguration", 1) === 2 ? bands : 1;
  const { offsets, sizes } = blocksOf(directory);
  if (sizes.length !== blocks * planes) {
    throw damaged(name, `${width} x ${height} cells need ${blocks * planes} blocks, but it lists ${sizes.length}`);
  }

  const first = planes > 1 ? band * blocks : 0;
  const bits = count("bitsPerSample", 1);
  const image: Image = {
    ...{ width, height, blockWidth, blockHeight, isTiled, fill, compression, bits },
    offsets: offsets.subarray(first, first + blocks),
    sizes: sizes.subarray(first, first + blocks),
    afterLerc: directory.numbers(TAG.lercParameters)?.[1] ?? 0,
    predictor: takesPredictor ? count("predictor", 1) : 1,
    isLittleEndian: directory.isLittleEndian,
    type: sampleTypeOf(count("sampleFormat", 1), bits, name),
    stride: bands / planes,
    sample: planes > 1 ? 0 : band,
  };
  checkBlocks(image, name);
  const isLarge = rowSizeOf(image) * blockHeight > LARGE_STRIP;
  return compression === COMPRESSION.none && !isTiled && isLarge ? byRows(image) : checkBlockSize(image, name);
}

function refuseRareLayouts(directory: Directory): void {
  const depths = directory.numbers(TAG.bitsPerSample) ?? [];
  const rare =
    (directory.number(TAG.photometric) === 6 && "YCbCr colours") ||
    (directory.number(TAG.fillOrder) === 2 && "its bits in reverse order") ||
    (depths[0] === 24 && !directory.isLittleEndian && "big-endian cells of 24 bits") ||
    (depths.some((bits) => bits !== depths[0]) && "bands of different sizes");
  if (rare)
    throw new Unsupported(
      `${directory.source.name} has ${rare}, which cannot be read: save it again with gdal_translate.`,
    );
}

function checkBlocks(image: Image, name: string): void {
  const { predictor, bits, sizes } = image;
  if (predictor > 3 || (predictor > 1 && ![8, 16, 32, 64].includes(bits))) {
    throw new Unsupported(
      `${name} has predictor ${predictor} on ${bits} bits, which cannot be read: save it with none.`,
    );
  }
  const { bestRatio } = compressionOf(image.compression, name);
  const rowSize = rowSizeOf(image);
  for (let block = 0; block < sizes.length; block++) {
    const needed = rowSize * rowsIn(image, block);
    if (sizes[block] === 0 || sizes[block] * bestRatio >= needed) continue;
    throw damaged(name, `its header promises ${needed} bytes of cells in a block of ${sizes[block]}`);
  }
}

function checkBlockSize(image: Image, name: string): Image {
  const tooLarge = (bytes: number) => bytes > MAX_BLOCK_BYTES;
  if (!tooLarge(rowSizeOf(image) * image.blockHeight) && !image.sizes.some(tooLarge)) return image;
  throw new LeastcostError(
    `${name} has a block of more than 1 GiB: save it in tiles (gdal_translate -co TILED=YES).`,
    "too-large",
  );
}

function byRows(image: Image): Image {
  const { height, blockHeight } = image;
  const rowSize = rowSizeOf(image);
  const offsets = new Float64Array(height);
  const sizes = new Float64Array(height);
  for (let row = 0; row < height; row++) {
    const strip = Math.floor(row / blockHeight);
    offsets[row] = image.offsets[strip] + (row % blockHeight) * rowSize;
    sizes[row] = image.sizes[strip] && rowSize;
  }
  return { ...image, blockHeight: 1, offsets, sizes };
}
