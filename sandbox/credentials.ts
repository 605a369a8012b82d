/** The accounts that exist in the sandbox. They open nothing anywhere else, so they are no secret. */
export const credentials = {
  FACEBOOK_CLIENT_ID: '1000000000000001',
  FACEBOOK_CLIENT_SECRET: 'sandbox-facebook-secret',
  INSTAGRAM_CLIENT_ID: '2000000000000002',
  INSTAGRAM_CLIENT_SECRET: 'sandbox-instagram-secret',
  STRIPE_SECRET_KEY: 'sk_test_sandbox',
  STRIPE_WEBHOOK_SECRET: 'whsec_sandbox',
}
