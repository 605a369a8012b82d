-- Sends the requests of a file for some seconds, then waits for every answer, so that no vote is
-- left in doubt. Each answer is written down for checking: in full the first time that it is seen.
local ffi = require('ffi')
ffi.cdef([[
  typedef struct { long seconds; long nanoseconds; } instant;
  int clock_gettime(int clock, instant *into);
  int getpid();
  int kill(int pid, int signal);
]])
local MONOTONIC, SIGINT = 1, 2
local instant = ffi.new('instant')

local function now()
  ffi.C.clock_gettime(MONOTONIC, instant)
  return tonumber(instant.seconds) + tonumber(instant.nanoseconds) / 1e9
end

local requests, seen, distinct = {}, {}, 0
-- wrk asks for one request that it only inspects. These are global, for `done` to read.
sent, answered = -1, 0
local answers, seconds, most, began

function init(args)
  for text in io.open(args[1], 'rb'):read('*a'):gmatch('%Z+') do requests[#requests + 1] = text end
  answers, seconds = io.open(args[2], 'wb'), tonumber(args[3])
  most = args[4] == 'once' and #requests or math.huge
end

local function isOver()
  return sent >= most or now() - began >= seconds
end

function request()
  if sent == 0 then began = now() end
  if sent > 0 and isOver() then return '' end
  sent = sent + 1
  return requests[(sent - 1) % #requests + 1]
end

function response(status, headers, body)
  local head = status .. ' ' .. (headers['content-encoding'] or '-') .. ' ' .. (headers['location'] or '-')
  seen[head] = seen[head] or {}
  if not seen[head][body] then
    seen[head][body], distinct = distinct, distinct + 1
    answers:write(#body, ' ', head, '\n', body)
  else
    answers:write('=', seen[head][body], '\n')
  end

  answered = answered + 1
  if answered == sent and isOver() then
    elapsed = now() - began
    answers:flush()
    wrk.thread:stop()
    ffi.C.kill(ffi.C.getpid(), SIGINT)
  end
end

local only

function setup(thread)
  only = thread
end

function done(summary, latency)
  -- Not wrk's errors in writing: over TLS, each empty request of an idle connection is one.
  local unanswered = only:get('sent') - only:get('answered')
  print(string.format('{"seconds":%f,"p50":%f,"p99":%f,"failed":%d}',
    only:get('elapsed') or summary.duration / 1e6,
    latency:percentile(50) / 1000, latency:percentile(99) / 1000,
    unanswered + summary.errors.connect + summary.errors.timeout))
end
