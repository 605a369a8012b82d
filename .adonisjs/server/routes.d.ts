import '@adonisjs/core/types/http'

type ParamValue = string | number | bigint | boolean

export type ScannedRoutes = {
  ALL: {
    'photos.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'version': ParamValue,'name': ParamValue} }
    'home': { paramsTuple?: []; params?: {} }
    'assets.show': { paramsTuple: [ParamValue,ParamValue]; params: {'digest': ParamValue,'name': ParamValue} }
    'login': { paramsTuple?: []; params?: {} }
  }
  GET: {
    'photos.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'version': ParamValue,'name': ParamValue} }
    'home': { paramsTuple?: []; params?: {} }
    'assets.show': { paramsTuple: [ParamValue,ParamValue]; params: {'digest': ParamValue,'name': ParamValue} }
    'login': { paramsTuple?: []; params?: {} }
  }
  HEAD: {
    'photos.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'version': ParamValue,'name': ParamValue} }
    'home': { paramsTuple?: []; params?: {} }
    'assets.show': { paramsTuple: [ParamValue,ParamValue]; params: {'digest': ParamValue,'name': ParamValue} }
    'login': { paramsTuple?: []; params?: {} }
  }
}
declare module '@adonisjs/core/types/http' {
  export interface RoutesList extends ScannedRoutes {}
}