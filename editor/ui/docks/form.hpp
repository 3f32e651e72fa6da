#pragma once

#include "ui/kit/form.hpp"
