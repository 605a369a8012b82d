import { PartSubmissionSchema } from '#database/schema'

/** A judge's word that her scores in one part are final. It holds her receipt code. */
export default class PartSubmission extends PartSubmissionSchema {}
