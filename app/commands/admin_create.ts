import { args, flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'

export default class AdminCreate extends TiaraCommand {
  static commandName = 'admin:create'
  static description = 'Print a link on which an owner sets up, or resets, her back-office sign-in'

  @args.string({ description: 'The email address that she will sign in with' })
  declare email: string

  @flags.string({
    description: 'owner, editor, support or auditor. Default: owner, or the role she has',
  })
  declare role?: string

  @flags.boolean({ description: 'Reset an existing account without asking' })
  declare force?: boolean

  async run(): Promise<void> {
    const { default: SetupLink } = await import('#models/staff/setup_link')
    const { default: StaffMember } = await import('#models/staff/staff_member')
    const { invitationValidator } = await import('#validators/admin/staff')
    const { email, role } = await invitationValidator.validate({
      email: this.email,
      role: this.role?.toLowerCase() ?? 'owner',
    })
    const by = this.actor

    const member = await StaffMember.findBy({ email })
    const question = `Reset ${email}? Her password, codes and sessions end at once.`
    if (member && !(await this.confirmed(question, this.force))) return
    if (member && this.role) await member.changeRole(role, by)

    const url = await (member
      ? SetupLink.reset(member, { by })
      : SetupLink.invite(email, role, { by }))
    this.logger.logError(
      `${member ? 'Reset' : 'Invited'} ${email} (${member?.role ?? role}). This link works once, within ${SetupLink.lifetimeHours} hours:`
    )
    this.logger.log(url)
  }
}
