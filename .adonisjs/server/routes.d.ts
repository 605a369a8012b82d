import '@adonisjs/core/types/http'

type ParamValue = string | number | bigint | boolean

export type ScannedRoutes = {
  ALL: {
    'home': { paramsTuple?: []; params?: {} }
    'assets.show': { paramsTuple: [ParamValue,ParamValue]; params: {'digest': ParamValue,'name': ParamValue} }
    'photos.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'version': ParamValue,'name': ParamValue} }
    'login': { paramsTuple?: []; params?: {} }
  }
  GET: {
    'home': { paramsTuple?: []; params?: {} }
    'assets.show': { paramsTuple: [ParamValue,ParamValue]; params: {'digest': ParamValue,'name': ParamValue} }
    'photos.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'version': ParamValue,'name': ParamValue} }
    'login': { paramsTuple?: []; params?: {} }
  }
  HEAD: {
    'home': { paramsTuple?: []; params?: {} }
    'assets.show': { paramsTuple: [ParamValue,ParamValue]; params: {'digest': ParamValue,'name': ParamValue} }
    'photos.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'version': ParamValue,'name': ParamValue} }
    'login': { paramsTuple?: []; params?: {} }
  }
}
declare module '@adonisjs/core/types/http' {
  export interface RoutesList extends ScannedRoutes {}
}