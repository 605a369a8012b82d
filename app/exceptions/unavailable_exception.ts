import { Exception } from '@adonisjs/core/exceptions'

/** The database is away, too slow or too busy. What was asked may or may not have been saved. */
export default class UnavailableException extends Exception {
  static status = 503
  static code = 'E_UNAVAILABLE'
}
