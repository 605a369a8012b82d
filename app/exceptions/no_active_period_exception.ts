import { Exception } from '@adonisjs/core/exceptions'

export default class NoActivePeriodException extends Exception {
  static status = 503
  static code = 'E_NO_ACTIVE_PERIOD'
  static message = 'No voting period is active. Start one with period:rotate.'
}
