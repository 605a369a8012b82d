import '@adonisjs/core/types/http'

type ParamValue = string | number | bigint | boolean

export type ScannedRoutes = {
  ALL: {
    'photos.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'version': ParamValue,'name': ParamValue} }
    'home': { paramsTuple?: []; params?: {} }
    'assets.show': { paramsTuple: [ParamValue,ParamValue]; params: {'digest': ParamValue,'name': ParamValue} }
    'login': { paramsTuple?: []; params?: {} }
    'auth.start': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'auth.callback': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'me.show': { paramsTuple?: []; params?: {} }
    'me.nickname.update': { paramsTuple?: []; params?: {} }
    'me.deletion.create': { paramsTuple?: []; params?: {} }
    'me.deletion.store': { paramsTuple?: []; params?: {} }
    'logout': { paramsTuple?: []; params?: {} }
    'deletion_requests.store': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'deauthorizations.store': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'deletion_requests.show': { paramsTuple: [ParamValue]; params: {'code': ParamValue} }
  }
  GET: {
    'photos.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'version': ParamValue,'name': ParamValue} }
    'home': { paramsTuple?: []; params?: {} }
    'assets.show': { paramsTuple: [ParamValue,ParamValue]; params: {'digest': ParamValue,'name': ParamValue} }
    'login': { paramsTuple?: []; params?: {} }
    'auth.start': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'auth.callback': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'me.show': { paramsTuple?: []; params?: {} }
    'me.deletion.create': { paramsTuple?: []; params?: {} }
    'deletion_requests.show': { paramsTuple: [ParamValue]; params: {'code': ParamValue} }
  }
  HEAD: {
    'photos.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'version': ParamValue,'name': ParamValue} }
    'home': { paramsTuple?: []; params?: {} }
    'assets.show': { paramsTuple: [ParamValue,ParamValue]; params: {'digest': ParamValue,'name': ParamValue} }
    'login': { paramsTuple?: []; params?: {} }
    'auth.start': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'auth.callback': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'me.show': { paramsTuple?: []; params?: {} }
    'me.deletion.create': { paramsTuple?: []; params?: {} }
    'deletion_requests.show': { paramsTuple: [ParamValue]; params: {'code': ParamValue} }
  }
  POST: {
    'me.nickname.update': { paramsTuple?: []; params?: {} }
    'me.deletion.store': { paramsTuple?: []; params?: {} }
    'logout': { paramsTuple?: []; params?: {} }
    'deletion_requests.store': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'deauthorizations.store': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
  }
}
declare module '@adonisjs/core/types/http' {
  export interface RoutesList extends ScannedRoutes {}
}