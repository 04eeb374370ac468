// What a file's name says of its content.

/** The name of what a `.gz` file holds. */
export const unpackedName = (name: string): string => name.replace(/\.gz$/i, "");

/** In lower case, and of what is inside a `.gz`. */
export const extensionOf = (name: string): string => /\.(\w+)$/.exec(unpackedName(name))?.[1].toLowerCase() ?? "";

const oneOf = (extensions: string) => {
  const all = new Set(extensions.split(" "));
  return (name: string) => all.has(extensionOf(name));
};

const OWN_TILES = "tif tiff asc hgt";
const OTHER_TILES = "img grd bil bsq bip flt nc dem dt0 dt1 dt2 jp2 rst sdat";
const OWN_FEATURES = "geojson geojsonl geojsons json shp shz gpx kml kmz";
const TABLES = "csv tsv txt tab xlsx xlsm xls ods";

/** Whether it is of a raster format that is read here. */
export const isOwnRasterName = oneOf(`${OWN_TILES} png map`);
/** Whether it is of a format that tiles come in, and that is read here, a part at a time. */
export const isOwnTileName = oneOf(OWN_TILES);
/** Whether it counts as a tile among the files of a folder, where a picture or a table does not. */
export const isTileName = oneOf(`${OWN_TILES} xyz ${OTHER_TILES}`);
export const isRasterName = oneOf(`${OWN_TILES} png map xyz vrt gri adf ${OTHER_TILES}`);
/** Whether it is of a format that holds features and no rasters. */
export const isFeaturesName = oneOf(`${OWN_FEATURES} fgb gml gdb`);
export const isTableName = oneOf(TABLES);
export const isOwnFeaturesName = oneOf(`${OWN_FEATURES} ${TABLES} gpkg zip`);
/** An `.xls` counts too, so that it is refused by name. */
export const WORKBOOK = /\.xls[xm]?$/i;
