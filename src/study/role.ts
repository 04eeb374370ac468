/** What a raster that comes with no flag most likely holds, by its name. */
export function likelyRole(path: string): "elevation" | "cost" {
  const name = path.split(/[/\\]/).at(-1) ?? "";
  if (/dem|dtm|elev|height|srtm/i.test(name)) return "elevation";
  return /\.(map|png|csv)$|cost|resist|friction|cover|nlcd/i.test(name) ? "cost" : "elevation";
}
