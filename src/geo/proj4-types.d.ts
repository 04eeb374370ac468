declare module "proj4/dist/proj4.js" {
  export { default } from "proj4";
}
