-- Opens the file that Neovim was given, applies the first quick fix and saves. Prints what was shown, as JSON.

local function diagnostics(count)
  assert(vim.wait(60000, function() return #vim.diagnostic.get(0) == count end), "no diagnostics came")
  return vim.diagnostic.get(0)
end

local function main()
  local client = vim.lsp.start_client({ cmd = vim.json.decode(vim.env.SERVER), root_dir = vim.fn.getcwd() })
  vim.lsp.buf_attach_client(0, client)
  local shown = diagnostics(1)[1]
  local line = vim.fn.getline(shown.lnum + 1)
  vim.api.nvim_win_set_cursor(0, { shown.lnum + 1, shown.col })
  vim.ui.select = function(actions, _, choose) choose(actions[1]) end
  vim.lsp.buf.code_action()
  diagnostics(0)
  vim.cmd("silent write")
  io.stdout:write(vim.json.encode({ marked = line:sub(shown.col + 1, shown.end_col), message = shown.message }))
end

local ok, fault = pcall(main)
if not ok then io.stderr:write(fault) end
vim.cmd(ok and "qall!" or "cquit")
